export const WorkloadPanel = () => <p class="muted">This panel is not built yet.</p>;
