// Line icons on a 24-unit grid.
const paths = {
  alert: "M12 4l9 16H3zM12 10v4M12 17v.1",
  back: "M15 6l-6 6 6 6",
  check: "M5 12.5l4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6L6 18",
  code: "M9 5C6 5 8 12 4 12c4 0 2 7 5 7M15 5c3 0 1 7 5 7-4 0-2 7-5 7",
  compare: "M4 4v16h16M8 8h.1M11 13h.1M17 15h.1M16 8h.1",
  down: "M7 10l5 5 5-5",
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  examples: "M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM13 13h7v7h-7z",
  explain: "M4 5h16v11h-8l-5 4v-4H4zM8 9h8M8 12h5",
  export: "M12 4v11M7 10l5 5 5-5M5 20h14",
  first: "M18 6l-6 6 6 6M7 6v12",
  fit: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  folder: "M3 6h6l2 3h10v10H3z",
  forward: "M9 6l6 6-6 6",
  generate: "M4 20L15 9M13 7l4 4M18 3v3M21 7h-2M9 4v3M7.5 5.5h3M19 14v3M17.5 15.5h3",
  hand: "M8 13V6a1.5 1.5 0 013 0v5-7a1.5 1.5 0 013 0v7-5a1.5 1.5 0 013 0v6-3a1.5 1.5 0 013 0v6a6 6 0 01-6 6h-1a6 6 0 01-5-3l-3-5a1.5 1.5 0 012.5-1.5z",
  help: "M12 3a9 9 0 100 18 9 9 0 000-18zM9.5 9.5a2.5 2.5 0 113.5 2.3c-.7.4-1 .9-1 1.7M12 17v.1",
  import: "M12 15V4M7 9l5-5 5 5M5 20h14",
  last: "M6 6l6 6-6 6M17 6v12",
  learn: "M2 9l10-5 10 5-10 5zM6 11v5c3 3 9 3 12 0v-5M22 9v6",
  link: "M10 14a4 4 0 006 0l3-3a4 4 0 00-6-6l-1 1M14 10a4 4 0 00-6 0l-3 3a4 4 0 006 6l1-1",
  moon: "M20 14A8 8 0 1110 4a7 7 0 0010 10z",
  next: "M6 6l9 6-9 6zM18 6v12",
  options: "M4 8h9M17 8h3M4 16h3M11 16h9M15 5v6M9 13v6",
  pause: "M8 5v14M16 5v14",
  play: "M8 5l11 7-11 7z",
  plus: "M12 5v14M5 12h14",
  previous: "M18 6l-9 6 9 6zM6 6v12",
  price: "M4 4v16h16M8 6c1 6 4 9 11 10",
  redo: "M15 5l5 5-5 5M20 10H9a5 5 0 000 10h3",
  result: "M4 6h9M8 12h12M6 18h9",
  study: "M9 3h6M10 3v6L5 19a1 1 0 001 2h12a1 1 0 001-2L14 9V3M7 15h10",
  sun: "M12 8a4 4 0 100 8 4 4 0 000-8zM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M17.5 17.5L19 19M5 19l1.5-1.5M17.5 6.5L19 5",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  undo: "M9 5l-5 5 5 5M4 10h11a5 5 0 010 10h-3",
  workload: "M12 3l9 5-9 5-9-5zM3 12l9 5 9-5M3 16l9 5 9-5",
};

export type IconName = keyof typeof paths;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}
