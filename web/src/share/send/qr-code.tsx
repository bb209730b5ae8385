import { encode } from 'uqr';
import { Figure } from '../../ui/figure.tsx';

/** Past this a phone cannot read the code from a projector. */
export const LONGEST_QR_LINK = 1200;

/** Black on white in either theme, as scanners expect. */
export function QrCode({ link }: { link: string }) {
  const { size, data } = encode(link, { ecc: 'L', border: 4 });
  const path = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <Figure title="QR code" caption="A phone's camera opens the link.">
      <svg
        class="qr"
        viewBox={`0 0 ${size} ${size}`}
        role="img"
        aria-label="The link as a QR code"
        shape-rendering="crispEdges"
      >
        <rect width={size} height={size} fill="#fff" />
        <path d={path} fill="#000" />
      </svg>
    </Figure>
  );
}
