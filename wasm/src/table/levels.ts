/** Equal for two spellings that differ only in case or spacing. */
export const levelKey = (level: string): string =>
  /[^!-~]/.test(level)
    ? level
        .normalize('NFKC')
        .replace(/[\s\u200b\ufeff]/g, '')
        .toUpperCase()
        .toLowerCase()
    : level.toLowerCase();

export const compareText = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** A level's number, or NaN where it is not written as one. */
export const levelNumber = (level: string): number =>
  /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(level) ? Number(level) : Number.NaN;

/** Numbers by size, then words by spelling: an order that neither the rows' order nor the locale can change. */
export function sortLevels(levels: Iterable<string>): string[] {
  const keyed = Array.from(levels, (level) => {
    const number = levelNumber(level);
    return { level, key: levelKey(level), number: Number.isNaN(number) ? Number.MAX_VALUE : number };
  });
  keyed.sort((a, b) => a.number - b.number || compareText(a.key, b.key) || compareText(a.level, b.level));
  return keyed.map(({ level }) => level);
}

/** Finds a spelling among `levels`: as it is, else apart from case and spacing, else as the same number. */
export function levelFinder(levels: readonly string[]): (spelling: string) => number | undefined {
  const exact = new Map(levels.map((level, index) => [level, index]));
  const loosely = (level: string) => (Number.isNaN(levelNumber(level)) ? levelKey(level) : levelNumber(level));
  const loose = new Map(levels.map((level, index) => [loosely(level), index]));
  return (spelling) => exact.get(spelling) ?? loose.get(loosely(spelling));
}
