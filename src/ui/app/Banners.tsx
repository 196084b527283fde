import { X } from "lucide";
import type { JSX } from "preact";
import { Icon } from "../controls/Icon";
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
          <button type="button" class="icon" aria-label="Put away" onClick={() => (warning.value = null)}>
            <Icon of={X} />
          </button>
        </div>
      )}
    </div>
  );
}
