export const StudyPanel = () => <p class="muted">This panel is not built yet.</p>;
