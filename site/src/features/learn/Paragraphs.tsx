export function Paragraphs({ texts }: { texts?: string[] }) {
  if (!texts?.length) return null;
  return (
    <div class="stack">
      {texts.map((text) => (
        <p key={text}>{text}</p>
      ))}
    </div>
  );
}
