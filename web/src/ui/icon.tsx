const paths = {
  check: 'm4 10.5 4 4 8-9',
  close: 'm5 5 10 10M15 5 5 15',
  copy: 'M7 7h10v10H7zM13 7V3H3v10h4',
  down: 'm5 7.5 5 5 5-5',
  download: 'M10 3v10m-4-4 4 4 4-4M3.5 14v3h13v-3',
  edit: 'm3 17 1-4 9.5-9.5 3 3L7 16zM11.5 5.5l3 3',
  expand: 'M3 8V3h5M12 3h5v5M17 12v5h-5M8 17H3v-5',
  file: 'M4.5 2.5h7l4 4v11h-11zM11.5 2.5v4h4',
  first: 'M5 4v12M15 4l-6 6 6 6',
  grid: 'M3 3h5.5v5.5H3zM11.5 3H17v5.5h-5.5zM3 11.5h5.5V17H3zM11.5 11.5H17V17h-5.5z',
  info: 'M10 2.5a7.5 7.5 0 1 0 0 15 7.5 7.5 0 0 0 0-15M10 9.5v4M10 6.5v.1',
  last: 'M15 4v12M5 4l6 6-6 6',
  left: 'm12.5 5-5 5 5 5',
  link: 'm8 12 4-4M9 5.5l1-1a3.9 3.9 0 0 1 5.5 5.5l-1 1M11 14.5l-1 1A3.9 3.9 0 0 1 4.5 10l1-1',
  lock: 'M4.5 9h11v8h-11zM7 9V6a3 3 0 0 1 6 0v3',
  minus: 'M4.5 10h11',
  moon: 'M16.5 12A7 7 0 0 1 8 3.5 7 7 0 1 0 16.5 12',
  more: 'M4 9.5v1h1v-1zM9.5 9.5v1h1v-1zM15 9.5v1h1v-1z',
  paste: 'M7 4H4.5v13.5h11V4H13M7 2.5h6v3H7z',
  pause: 'M7 4v12M13 4v12',
  play: 'M6 3.5v13L16 10z',
  plus: 'M4.5 10h11M10 4.5v11',
  print: 'M6 7V3h8v4M6 14H3V7h14v7h-3M6 11.5h8V17H6z',
  redo: 'm13 4 4 4-4 4M17 8H7.5a4 4 0 0 0 0 8H11',
  reset: 'M3.5 3.5v4h4M3.9 7.5A6.5 6.5 0 1 1 3.7 11.5',
  right: 'm7.5 5 5 5-5 5',
  share: 'M10 12.5V3M6.5 6.5 10 3l3.5 3.5M4 10.5V17h12v-6.5',
  sun: 'M10 6.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M10 2v1.5M10 16.5V18M2 10h1.5M16.5 10H18M4.3 4.3l1.1 1.1M14.6 14.6l1.1 1.1M4.3 15.7l1.1-1.1M14.6 5.4l1.1-1.1',
  trash: 'M3.5 5.5h13M8 5.5V3h4v2.5M5 5.5 6 17h8l1-11.5',
  undo: 'M7 4 3 8l4 4M3 8h9.5a4 4 0 0 1 0 8H9',
  up: 'm5 12.5 5-5 5 5',
  folder: 'M2.5 16V4h5l2 2.5h8V16z',
  warning: 'M10 3 2 17h16zM10 8.5V12M10 14.5v.1',
};

export type IconName = keyof typeof paths;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
      <path
        d={paths[name]}
        fill="none"
        stroke="currentColor"
        stroke-width="1.6"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
    </svg>
  );
}
