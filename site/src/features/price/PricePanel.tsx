export const PricePanel = () => <p class="muted">This panel is not built yet.</p>;
