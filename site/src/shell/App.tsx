import { Stage } from "../canvas/Stage";
import { Transport } from "../canvas/Transport";
import { AlgorithmPicker } from "../features/algorithm/AlgorithmPicker";
import { DeadlineControl } from "../features/deadline/DeadlineControl";
import { DropZone } from "../features/import/DropZone";
import { Headline } from "../features/result/Headline";
import { Header } from "./Header";
import { NoticeCard } from "./NoticeCard";
import { SidePanel } from "./SidePanel";
import "./app.css";

export function App() {
  return (
    <>
      <Header />
      <main>
        <div class="strip">
          <AlgorithmPicker />
          <DeadlineControl />
          <Headline />
        </div>
        <div class="workspace">
          <div class="picture">
            <Stage />
            <Transport />
            <NoticeCard />
          </div>
          <SidePanel />
        </div>
        <DropZone />
      </main>
    </>
  );
}
