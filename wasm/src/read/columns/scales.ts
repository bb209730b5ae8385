/** The ordered scales of surveys and reports, recognised by their words. */
import { frequencyOf, orderOfBands } from './bands.ts';

/** Steps are separated by "<", and words for one step by "|". */
const LADDERS = [
  'none|no|absent|zero < minimal|negligible|trivial|lowest < mild|slight|light|minor|small < moderate|medium|normal < major|severe|heavy|serious|high|strong < very severe|critical|extreme|profound|urgent',
  'none|zero < lowest|extremely low < very low|vlow|v low < low|lo < lower middle|medium low|low medium|below average|below normal < medium|med|mid|middle|moderate|average|normal|intermediate < upper middle|medium high|above average|above normal < high|hi|upper < very high|vhigh|v high < highest|extremely high|critical|urgent|extreme',
  'terrible|awful|worst < very poor|very bad < poor|bad|unacceptable|unacc < below average < fair|acceptable|acc < average|ok|okay|neutral|satisfactory|moderate < above average < good < very good|vgood < great|premium < excellent|ideal < outstanding|exceptional|best',
  'never < almost never|very rarely|hardly ever < rarely < seldom < occasionally|once in a while < sometimes < about half the time < regularly < often < frequently < very often|very frequently|usually|most of the time < almost always < always|all the time|all of the time',
  'not at all|none < very little|not very|not much < a little|slightly|a bit|little < somewhat|some < moderately|a moderate amount|fairly < quite a bit|quite|quite a lot|much < very|a lot|mostly < very much|a great deal < extremely|completely',
  'tiny|xxs < xs|extra small|very small < s|small < m|medium|med|mid < l|large|big < xl|extra large|very large < xxl|2xl|huge < xxxl|3xl',
  'none|no formal education|no education < primary|primary school|elementary|elementary school < middle school|lower secondary|less than high school < some high school < secondary|secondary school|high school|highschool|upper secondary|high school graduate|high school diploma < some college < associate|associates|associate degree|associates degree|diploma < bachelor|bachelors|bachelor degree|bachelors degree|undergraduate|college|college graduate|university|tertiary < graduate|graduate school|graduate degree < master|masters|masters degree|postgraduate < phd|doctorate|doctoral',
  'novice < beginner|basic < elementary < intermediate < upper intermediate < advanced < proficient|fluent < expert|native',
  'intern|trainee < entry|entry level < junior < mid|mid level|middle|intermediate < senior < lead < principal < executive',
  'infant|baby < child < teen|teenager|adolescent < young|youth|young adult < adult < middle|middle aged|middle age < old|older|senior|elderly',
  'freezing < very cold < cold < cool < mild < warm < hot < very hot',
  'very short < short < medium|average < long|tall < very long|very tall',
  'very slow < slow < medium|moderate|average|normal < fast < very fast',
  'very weak < weak < medium|moderate|average < strong < very strong',
  'very hard|very difficult < hard|difficult < medium|moderate|neutral < easy < very easy',
  'underweight < normal|normal weight|healthy < overweight < obese',
  'bronze < silver < gold < platinum < diamond',
  'freshman < sophomore < junior < senior',
  'first < second < third < fourth < fifth < sixth',
  'zero|none < one < two < three < four < five < six < seven < eight < nine < ten < eleven < twelve',
  'i < ii < iii < iv < v',
  'much worse < worse < somewhat worse|slightly worse < same|the same|about the same|no change|unchanged < somewhat better|slightly better < better < much better',
  'definitely not < no < probably not < maybe|perhaps|possibly|might or might not < probably|probably yes < yes < definitely|definitely yes',
  'sangat rendah < rendah < sedang|menengah < tinggi < sangat tinggi',
  'sangat buruk|sangat kurang < buruk|kurang < cukup|sedang < baik < sangat baik',
  'sangat tidak setuju < tidak setuju < kurang setuju < netral|ragu ragu < setuju < sangat setuju',
  'stimme uberhaupt nicht zu|stimme gar nicht zu|trifft gar nicht zu < stimme nicht zu|trifft nicht zu < stimme eher nicht zu|trifft eher nicht zu < teils/teils|teils teils|weder noch|neutral < stimme eher zu|trifft eher zu < stimme zu|trifft zu < stimme voll zu|stimme voll und ganz zu|trifft voll zu',
  'sehr schlecht < schlecht < mittel|befriedigend < gut < sehr gut',
  'pas du tout daccord < pas daccord < plutot pas daccord < neutre|ni daccord ni pas daccord < plutot daccord < daccord < tout a fait daccord',
  'totalmente en desacuerdo < muy en desacuerdo < en desacuerdo < neutral|ni de acuerdo ni en desacuerdo < de acuerdo < muy de acuerdo < totalmente de acuerdo',
  'sehr niedrig|sehr gering < niedrig|gering < mittel < hoch < sehr hoch',
  'nie < selten < manchmal|gelegentlich < oft|haufig < immer',
  'tres faible < faible|bas < moyen|moyenne < eleve|elevee|fort|haut < tres eleve|tres fort',
  'muy bajo|muito baixo < bajo|baja|baixo|baixa|basso < medio|media < alto|alta < muy alto|muito alto',
  'nunca < casi nunca|raramente < a veces|as vezes < a menudo|casi siempre < siempre|sempre',
].map((ladder) => new Map(ladder.split(' < ').flatMap((words, step) => words.split('|').map((word) => [word, step]))));

const GRADES = new Map(
  ['f', 'e', ...[...'dcba'].flatMap((letter) => [`${letter}-`, letter, `${letter}+`])].map((grade, step) => [
    grade,
    step,
  ]),
);

const STRENGTHS = new Map(
  Object.entries({
    slightly: 1,
    'a little': 1,
    'a bit': 1,
    somewhat: 2,
    'tend to': 2,
    rather: 2,
    partly: 2,
    moderately: 3,
    fairly: 3.2,
    quite: 3.5,
    mostly: 3.7,
    '': 4,
    very: 5,
    highly: 5,
    strongly: 5,
    'very strongly': 6,
    extremely: 6,
    completely: 7,
    totally: 7,
    definitely: 7,
  }),
);
const NEGATIONS = new Map(Object.entries({ 'not at all': -8, not: -4, 'not very': -2, 'not so': -2, 'not too': -2 }));
const OPPOSITES = new Map(
  Object.entries({
    oppose: 'support',
    negative: 'positive',
    bad: 'good',
    difficult: 'easy',
    false: 'true',
    sad: 'happy',
    liberal: 'conservative',
  }),
);
const MIDDLE = /^(?:neutral|undecided|indifferent|uncertain|moderate|mixed|neither\b.*)$/;
const GRADED = new RegExp(
  `^(?:(${[...NEGATIONS.keys(), ...STRENGTHS.keys()].filter(Boolean).join('|')}) )?(\\w+)(?: (at all|strongly|slightly|somewhat|a little))?$`,
);

/** Any one adjective by degrees: "strongly disagree" to "strongly agree", "not at all useful" to "very useful". */
function degreesOf(levels: string[]): (number | undefined)[] {
  const stems = new Set<string>();
  const degrees = levels.map((level) => {
    if (MIDDLE.test(level)) return 0;
    const [, before = '', word, after] = GRADED.exec(level) ?? [];
    if (!word) return undefined;
    const degree = after === 'at all' ? `${before} at all` : (after ?? before);
    const bare = word.replace(/^(?:dis|un|in|im|ir)/, '');
    const isOpposite = bare !== word && levels.some((other) => other.split(' ').includes(bare));
    const stem = OPPOSITES.get(word) ?? (isOpposite || /^(?:dis|un)/.test(word) ? bare : word);
    stems.add(stem);
    return (NEGATIONS.get(degree) ?? STRENGTHS.get(degree) ?? Number.NaN) * (stem === word ? 1 : -1);
  });
  return stems.size === 1 ? degrees : [];
}

/** Initials are a scale only when all of them occur. */
const INITIALS = ['l m h', 'sd d n a sa', 'sd d a sa'].map((scale) => scale.split(' '));

const BELOW_PLUS = new Map(Object.entries({ '-': 0, '+/-': 0.5, '±': 0.5 }));

/** Stars or plus signs by their number, and marks such as 4/5 that are out of one total. */
function tallies(levels: string[]): (number | undefined)[] {
  const total = /^\d+(?:\.5)? ?(\/ ?\d{1,3})$/.exec(levels[0])?.[1];
  if (levels.includes('++')) return levels.map((level) => (/^\++$/.test(level) ? level.length : BELOW_PLUS.get(level)));
  return levels.map((level) => {
    if (total) return level.endsWith(total) ? Number(level.slice(0, -total.length)) : undefined;
    return /^([★⭐$€£+])\1*☆*$/u.test(level) && level[0] === levels[0][0]
      ? level.replaceAll('☆', '').length
      : undefined;
  });
}

/** Letters that skip the E, or that have a plus or minus, are grades under any name. */
const isGradeSet = (levels: string[]): boolean =>
  levels.toSorted().join('') === 'ABCDF' || (levels.length > 4 && levels.some((level) => /^[CD][-+]$/.test(level)));

const plainWords = (level: string): string =>
  level
    .normalize('NFD')
    .replace(/(?<=[a-z])(?=[A-Z][a-z])/g, ' ')
    .toLowerCase()
    .replace(/[\p{M}'’.]|^\s*\d+\s*[-–=:.)]?\s*(?=\p{L}{2})|\(\d+\)/gu, '')
    .replace(/[-_\s]+/g, ' ')
    .trim();

/** Drops a last or first word that all levels share, as in "Low risk" or "Stage II". */
function withoutSharedWord(levels: string[]): string[] {
  const split = levels.map((level) => level.split(' '));
  const share = (at: number) => split.every((words) => words.length > 1 && words.at(at) === split[0].at(at));
  return split.map((words) => (share(-1) ? words.slice(0, -1) : share(0) ? words.slice(1) : words).join(' '));
}

function inOrder(levels: string[], steps: (number | undefined)[]): string[] | undefined {
  if (new Set(steps.filter((step) => Number.isFinite(step))).size < levels.length) return undefined;
  return levels.toSorted((a, b) => (steps[levels.indexOf(a)] ?? 0) - (steps[levels.indexOf(b)] ?? 0));
}

export const MOST_STEPS = 30;

/** The levels from lowest to highest, if they are all steps of one scale. */
export function orderOfScale(levels: string[], areGrades = false): string[] | undefined {
  if (levels.length > MOST_STEPS) return undefined;
  const words = levels.map(plainWords);
  const stepsOn = (ladder: Map<string, number>, texts: string[]) => texts.map((text) => ladder.get(text));
  const bare = withoutSharedWord(words);
  const candidates = [
    ...LADDERS.map((ladder) => stepsOn(ladder, words)),
    degreesOf(words),
    ...LADDERS.map((ladder) => stepsOn(ladder, bare)),
    levels.map(frequencyOf),
    tallies(levels),
    ...INITIALS.filter((scale) => scale.length === words.length).map((scale) =>
      words.map((word) => (scale.includes(word) ? scale.indexOf(word) : undefined)),
    ),
    areGrades || isGradeSet(levels) ? levels.map((level) => GRADES.get(level.toLowerCase())) : [],
  ];
  for (const steps of candidates) {
    const order = inOrder(levels, steps);
    if (order) return order;
  }
  return orderOfBands(levels);
}
