export const LearnPanel = () => <p class="muted">This panel is not built yet.</p>;
