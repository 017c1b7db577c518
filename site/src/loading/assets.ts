// The files that come with the page. The site and the offline file differ only in these addresses.

type Poster = `poster-${"wide" | "narrow"}-${"light" | "dark"}`;
type AssetName = "page" | "engine" | "canvas" | "schema" | "licences" | Poster;

export const assets: Record<AssetName, { url: string; size: number }> = JSON.parse(
  document.getElementById("assets")?.textContent ?? "",
);

export async function fetchAsset(name: AssetName): Promise<Response> {
  const response = await fetch(assets[name].url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response;
}

export function failureToLoad(part: string, cause: Error): string {
  return `Fogpath could not load its ${part} (${cause.message}). Check the connection and reload. If it happens again, try an up-to-date browser.`;
}
