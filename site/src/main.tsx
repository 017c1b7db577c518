import "./ui/base.css";
import "./ui/chips.css";
import { render } from "preact";
import { embedded } from "./canvas/mode";
import { Embed } from "./features/embed/Embed";
import { saveAsYouGo } from "./features/saved/autosave";
import { followAddress } from "./features/share/address";
import { App } from "./shell/App";
import { listenForKeys } from "./shell/keys";
import { publishState, reportMissingCanvas } from "./shell/state";

embedded.value = new URLSearchParams(location.search).has("embed");
document.getElementById("splash")?.remove();
render(embedded.value ? <Embed /> : <App />, document.getElementById("app") as HTMLElement);
if (!embedded.value) saveAsYouGo();
listenForKeys();
publishState();
reportMissingCanvas();
followAddress();
