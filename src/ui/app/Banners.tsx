import { X } from "lucide";
import type { JSX } from "preact";
import { IconButton } from "../controls/IconButton";
import { warning } from "./notices";
import { lazyOncePainted } from "./oncePainted";

const BannerList = lazyOncePainted(async () => (await import("./BannerList")).BannerList);

export function Banners(): JSX.Element {
  return (
    <div class="banners">
      <BannerList />
      {warning.value && (
        <div class="banner urgent" role="alert">
          <p>{warning.value}</p>
          <IconButton of={X} label="Put away" onClick={() => (warning.value = null)} />
        </div>
      )}
    </div>
  );
}
