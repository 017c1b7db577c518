import "./key-figures.css";

/** A few large numbers, each as its name, its value, and the meaning that shows on hover. */
export function KeyFigures({ class: layout, figures }: { class: string; figures: string[][] }) {
  return (
    <dl class={`key-figures ${layout}`}>
      {figures.map(([name, value, meaning]) => (
        <div key={name} title={meaning}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
