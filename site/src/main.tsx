import "./ui/base.css";
import { render } from "preact";
import { followAddress } from "./features/share/address";
import { App } from "./shell/App";
import { listenForKeys } from "./shell/keys";
import { publishState } from "./shell/state";

render(<App />, document.getElementById("app") as HTMLElement);
listenForKeys();
publishState();
followAddress();
