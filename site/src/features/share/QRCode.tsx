import { useMemo } from "preact/hooks";
import { encode } from "uqr";

/** The most that a QR code holds, at the lowest error correction. */
export const QR_CHARACTERS = 2953;

/** Black on white in either theme, with the quiet border that scanners need. */
export function QRCode({ text }: { text: string }) {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { ecc: "L", boostEcc: true, border: 4 });
    const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
    return { size, path: squares.join("") };
  }, [text]);
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="The link as a QR code">
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#000" />
    </svg>
  );
}
