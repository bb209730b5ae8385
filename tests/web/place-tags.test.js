import { expect, test } from 'vitest';
import { placeTags } from '../../web/src/player/place-tags.ts';

const area = { left: 0, top: 0, width: 200, height: 100 };
const mark = (name, x, y) => ({ name, x, y, radius: 6 });

test('a name goes above and to the right, unless it would leave the picture', () => {
  const [free, cornered] = placeTags([mark('A', 50, 50), mark('B', 195, 5)], area);
  expect([free.x > 50, free.y < 50]).toEqual([true, true]);
  expect([cornered.x < 195, cornered.y > 5]).toEqual([true, true]);
});

test('rows in one place get names that do not touch', () => {
  const [a, b] = placeTags([mark('52', 50, 50), mark('57', 50, 50)], area);
  expect(Math.abs(a.x - b.x) >= a.across + b.across || Math.abs(a.y - b.y) >= a.down + b.down).toBe(true);
});
