import { Stage } from "../canvas/Stage";
import { Transport } from "../canvas/Transport";
import { AlgorithmPicker } from "../features/algorithm/AlgorithmPicker";
import { DeadlineControl } from "../features/deadline/DeadlineControl";
import { DrawOverlay } from "../features/draw/DrawOverlay";
import { DropZone } from "../features/import/DropZone";
import { Headline } from "../features/result/Headline";
import { StorageAlert } from "../features/saved/SaveStatus";
import { SearchCard } from "../features/search/SearchCard";
import { Header } from "./Header";
import { NoticeCard } from "./NoticeCard";
import { SidePanel } from "./SidePanel";
import "./app.css";

export function App() {
  return (
    <>
      <Header />
      <main>
        <StorageAlert />
        <div class="strip">
          <AlgorithmPicker />
          <DeadlineControl />
          <Headline />
        </div>
        <div class="workspace">
          <div class="picture">
            <Stage>
              <DrawOverlay />
            </Stage>
            <Transport />
            <SearchCard />
            <NoticeCard />
          </div>
          <SidePanel />
        </div>
        <DropZone />
      </main>
    </>
  );
}
