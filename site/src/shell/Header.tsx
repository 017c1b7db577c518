import { settings } from "../document/run";
import { canRedo, canUndo, opened, redo, undo } from "../document/store";
import { ExamplesMenu } from "../features/examples/ExamplesMenu";
import { ExportMenu } from "../features/export/ExportMenu";
import { startBlank } from "../features/forms/blank";
import { GenerateButton } from "../features/generate/GenerateButton";
import { HelpButton } from "../features/help/HelpButton";
import { ImportButton } from "../features/import/ImportButton";
import { SavedButton } from "../features/saved/SavedButton";
import { SaveStatus } from "../features/saved/SaveStatus";
import { ShareButton } from "../features/share/ShareButton";
import { Button } from "../ui/Button";
import { dark, toggleTheme } from "../ui/theme";
import "./header.css";

export function Header() {
  return (
    <header class="header">
      <h1>
        <Logo />
        <span>Fogpath</span>
      </h1>
      <div class="document-title">
        <p class="document-name">{settings.value?.name}</p>
        <SaveStatus />
      </div>
      <div class="header-files">
        <Button look="quiet" icon="plus" disabled={!opened.value} onClick={startBlank}>
          New
        </Button>
        <SavedButton />
        <ExamplesMenu />
        <GenerateButton />
        <ImportButton />
        <ExportMenu />
      </div>
      <div class="header-tools">
        <Button look="quiet" icon="undo" label="Undo" disabled={!canUndo.value} onClick={undo} />
        <Button look="quiet" icon="redo" label="Redo" disabled={!canRedo.value} onClick={redo} />
        <Button
          look="quiet"
          icon={dark.value ? "sun" : "moon"}
          label={dark.value ? "Light theme" : "Dark theme"}
          onClick={toggleTheme}
        />
        <HelpButton />
        <ShareButton />
      </div>
    </header>
  );
}

function Logo() {
  return (
    <svg viewBox="0 0 24 24" width="24" height="24" fill="#fff" aria-hidden="true">
      <rect width="24" height="24" rx="6" fill="#d9480f" />
      <path d="M6 17l6-2 6-8" stroke="#fff" stroke-width="2" fill="none" />
      <circle cx="6" cy="17" r="2.4" />
      <circle cx="12" cy="15" r="2.4" />
      <circle cx="18" cy="7" r="2.4" />
    </svg>
  );
}
