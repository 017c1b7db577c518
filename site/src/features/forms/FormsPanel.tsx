export const FormsPanel = () => <p class="muted">This panel is not built yet.</p>;
