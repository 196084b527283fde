import { hasPainted } from "./app/oncePainted";
import { afterPaint } from "./app/session";
import "./app/theme.css";
import "./app/shell.css";
import "./controls/controls.css";
import { render } from "preact";
import { watchInstall } from "../pwa/install";
import { App } from "./app/App";
import { launch } from "./app/launch";

watchInstall();
void launch().then(async () => {
  render(<App />, document.getElementById("app") as HTMLElement);
  await afterPaint();
  hasPainted.value = true;
});
