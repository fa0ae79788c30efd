const RING = "M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18z";

const STROKES = {
  alert: "M12 4L2.5 20h19zM12 10v4M12 17v.1",
  back: "M15 5l-7 7 7 7",
  bell: "M6 16v-5a6 6 0 0 1 12 0v5l2 2H4zM10 21h4",
  book: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1c2-2 6-2 9-1V5c-3-1-7-1-9 1zM12 6v14",
  cards: "M10 4h10v15H10zM10 6L3.5 8l3.5 13 6-2",
  cash: "M3 6h18v12H3zM12 9.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 0 0 0-5zM6.5 12v.1M17.5 12v.1",
  chart: "M4 4v16h16M7 15l4-5 3 3 5-7",
  check: "M4.5 12.5l5 5 10-11",
  chip: `${RING}M12 7.5a4.5 4.5 0 1 0 0 9a4.5 4.5 0 0 0 0-9zM12 3v4.5M12 16.5V21M3 12h4.5M16.5 12H21`,
  clock: `${RING}M12 7v5l3 2`,
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM15 5V4H4v11h1",
  down: "M5 9l7 7 7-7",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  edit: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  erase: "M8 5h13v14H8l-6-7zM11 9l6 6M17 9l-6 6",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  forward: "M9 5l7 7-7 7",
  info: `${RING}M12 11v5M12 8v.1`,
  list: "M9 6h11M9 12h11M9 18h11M4.5 6v.1M4.5 12v.1M4.5 18v.1",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
  menu: "M4 6h16M4 12h16M4 18h16",
  minus: "M5 12h14",
  more: "M5 12v.1M12 12v.1M19 12v.1",
  pause: "M8 5v14M16 5v14",
  people: "M9 4a3.5 3.5 0 1 0 0 7a3.5 3.5 0 0 0 0-7zM2 20c0-8 14-8 14 0M16 4.5a3.3 3.3 0 0 1 0 6.4M19 15c2 1 3 2.5 3 5",
  person: "M12 4a4 4 0 1 0 0 8a4 4 0 0 0 0-8zM4 21c0-8 16-8 16 0",
  play: "M7 4.5v15L19 12z",
  plus: "M12 5v14M5 12h14",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  qr: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM20 14v.1M14 20v.1M18 18h2v2h-2z",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13a6.5 6.5 0 0 0 0-13zM15.5 15.5L21 21",
  settings: "M4 7h9M17 7h3M15 4.5v5M4 17h3M11 17h9M9 14.5v5",
  shield: "M12 3l8 3v6c0 5-4 8-8 9c-4-1-8-4-8-9V6zM8.5 12l2.5 2.5 4.5-5",
  star: "M12 3l2.8 6 6.2.8-4.6 4.4 1.2 6.3L12 17.4l-5.6 3.1 1.2-6.3L3 9.8 9.2 9z",
  table: "M8 6h8a6 6 0 0 1 0 12H8A6 6 0 0 1 8 6zM9 12h6",
  tablet: "M3 5h18v14H3zM17.5 12v.1",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8",
  tv: "M3 5h18v12H3zM8 21h8",
  undo: "M8 4L3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11h-4",
  up: "M5 15l7-7 7 7",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
};

export type IconName = keyof typeof STROKES;

/** Decoration: the words beside it carry the meaning. */
export function Icon({ name, size = "1.2em" }: { name: IconName; size?: number | string }) {
  return (
    <svg className="icon" width={size} height={size} viewBox="0 0 24 24" aria-hidden="true">
      <path
        d={STROKES[name]}
        fill="none"
        stroke="currentColor"
        strokeWidth="1.8"
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}
