/** Turns the profiles' figures into words. */
import { counted } from '../read/wording.ts';
import type { Column, Table } from '../table/table.ts';
import { amountText, shareText } from './amount-text.ts';
import type { ClusterDescription, ClusterProfile, ColumnProfile, Spread, Trait } from './profile.ts';

const MOST_TRAITS = 5;
const TRAITS_IN_SENTENCE = 3;
/** In standard deviations between a cluster and the other rows. Less is not worth a word. */
const NOTABLE = 0.4;
const EXTREME = 2;
const MOST_NOUN_WORDS = 4;

const AGE = /^(?:age|age[ _.-]?(?:group|band|\(?(?:in[ _])?years\)?))$/i;
const UNIT = /(?<=\S) (?:mm|cm|km|kg|g|ml|\((?:mm|cm|m|km|g|kg|ml|l|s|%|°C|£|€|\$|k\$|years)\))$/;
const AMOUNT = /^(?:all|mostly|more often) /;
const PLAIN_WORDS = /^\p{Lu}\p{Ll}+(?: \p{Ll}+)*$/u;
/** Levels that mean nothing without their column's name. */
const BARE_LEVEL =
  /^(?:\P{L}*|.{1,2}|.*\d.*|yes|true|false|none|other|unknown|low|medium|high|small|large|good|bad|normal|present|absent)$/iu;

interface Finding extends Trait {
  strength: number;
}

interface Subject {
  column: Column;
  profile: ColumnProfile;
  cluster: ClusterProfile;
  /** How far the cluster lies from the other rows, where `contrast` is from all rows, its own among them. */
  distinction: number;
}

const spoken = (text: string) => text.replaceAll('_', ' ').trim();
const quoted = (text: string) => `"${text}"`;

/** A survey's question or statement, which no sentence can take in as a noun. */
const isQuestion = (name: string) => name.includes('?') || spoken(name).split(' ').length > MOST_NOUN_WORDS;

/** "High body mass" needs no unit, and no capital. */
function measure(name: string): string {
  const noun = spoken(name).replace(UNIT, '');
  if (isQuestion(noun)) return quoted(noun);
  return PLAIN_WORDS.test(noun) ? noun.toLowerCase() : noun;
}

const ranked = (rank: string, name: string) => `${rank} ${measure(name).startsWith('"') ? 'on ' : ''}${measure(name)}`;

/** A capital may belong to a name, so it stays, and quotation marks show where the level begins and ends. */
const levelText = (level: string) =>
  /^[\p{Ll}\p{N} -]+$/u.test(spoken(level)) ? spoken(level) : quoted(spoken(level));

function directionPhrase({ name, type }: Column, contrast: number): string {
  if (type === 'date') return ranked(contrast > 0 ? 'later' : 'earlier', name);
  if (AGE.test(name.trim())) return contrast > 0 ? 'older' : 'younger';
  return ranked(`${Math.abs(contrast) >= EXTREME ? 'very ' : ''}${contrast > 0 ? 'high' : 'low'}`, name);
}

/** Near the overall mean, tightly so, and with clusters on both sides. */
function isMidRange({ profile, cluster }: Subject, own: Spread, all: Spread): boolean {
  const leads = profile.clusters.map(({ contrast }) => contrast - cluster.contrast);
  const isTight = own.upper - own.lower < 0.6 * (all.upper - all.lower);
  return Math.abs(cluster.contrast) < 0.5 && isTight && Math.max(...leads) > 0.5 && Math.min(...leads) < -0.5;
}

function quantityFinding(subject: Subject, own: Spread, all: Spread): Finding {
  const { column, profile, cluster, distinction } = subject;
  const average = column.levels ? 'median' : 'mean';
  const [here, overall] = [own, all].map((spread) => amountText(column, profile, spread[average]));
  const trait = { name: column.name, detail: `${average} ${here} (${overall} overall)` };
  if (isMidRange(subject, own, all)) {
    return { ...trait, phrase: ranked('mid-range', column.name), strength: profile.separation };
  }
  return { ...trait, phrase: directionPhrase(column, cluster.contrast), strength: distinction };
}

function categoryFinding(subject: Subject, isAmbiguous: (level: string) => boolean): Finding | null {
  const { column, profile, cluster, distinction } = subject;
  if (cluster.typical === null) return null;
  const level = column.levels?.[profile.levels[cluster.typical]] ?? '';
  const [count, usual] = [cluster, profile.overall].map(({ counts }) => counts[cluster.typical ?? 0]);
  const share = count / cluster.present;
  if (share <= usual / profile.overall.present) return null;
  const amount = share === 1 ? 'all' : share > 0.5 ? 'mostly' : 'more often';
  return {
    name: column.name,
    phrase: `${isAmbiguous(level) ? `${measure(column.name)}: ` : ''}${amount} ${levelText(level)}`,
    detail: `${level}, ${shareText(count, cluster.present)} (${shareText(usual, profile.overall.present)} overall)`,
    // A rare level can be far above its usual share and still describe few of the rows.
    strength: distinction * Math.min(1, 2 * share),
  };
}

/** A level is ambiguous if it is bare, or another column has it too. */
function ambiguityTest(table: Table, profiles: ColumnProfile[]): (level: string) => boolean {
  const uses = new Map<string | undefined, number>();
  for (const { column, levels } of profiles) {
    for (const level of levels) {
      const text = table.columns[column].levels?.[level];
      uses.set(text, (uses.get(text) ?? 0) + 1);
    }
  }
  return (level) => level.length > 60 || BARE_LEVEL.test(level) || (uses.get(level) ?? 0) > 1;
}

function sentenceOf(traits: Trait[]): string {
  if (traits.length === 0) return 'No single column sets it apart';
  const phrases = traits.slice(0, TRAITS_IN_SENTENCE).map(({ phrase }) => phrase);
  // "Mostly a and b", not "mostly a, mostly b".
  const sentence = phrases.reduce((text, phrase, at) => {
    const amount = AMOUNT.exec(phrase)?.[0];
    return amount && phrases[at - 1].startsWith(amount)
      ? `${text} and ${phrase.slice(amount.length)}`
      : `${text}, ${phrase}`;
  });
  // A column's name keeps its own case.
  return sentence.startsWith(`${spoken(traits[0].name)}:`) ? sentence : sentence[0].toUpperCase() + sentence.slice(1);
}

export function describeClusters(table: Table, profiles: ColumnProfile[], sizes: number[]): ClusterDescription[] {
  if (table.matrix) return sizes.map((size) => ({ size, traits: [], sentence: `A group of ${counted(size, 'row')}` }));
  if (sizes.length === 1) return [{ size: sizes[0], traits: [], sentence: 'All the rows together' }];
  const detailed = profiles.filter(({ clusters, column }) => clusters.length > 0 && table.columns[column].weight !== 0);
  const isAmbiguous = ambiguityTest(table, detailed);

  const findingOf = (profile: ColumnProfile, index: number): Finding | null => {
    const { overall } = profile;
    const cluster = profile.clusters[index];
    if (cluster.present === 0 || cluster.present === overall.present) return null;
    const distinction = Math.abs(cluster.contrast) / (1 - cluster.present / overall.present);
    const subject = { column: table.columns[profile.column], profile, cluster, distinction };
    return cluster.spread && overall.spread
      ? quantityFinding(subject, cluster.spread, overall.spread)
      : categoryFinding(subject, isAmbiguous);
  };

  return sizes.map((size, index) => {
    const traits = detailed
      .flatMap((profile) => findingOf(profile, index) ?? [])
      .filter(({ strength }) => strength >= NOTABLE)
      .sort((a, b) => b.strength - a.strength)
      .slice(0, MOST_TRAITS)
      .map(({ strength: _strength, ...trait }) => trait);
    return { size, traits, sentence: sentenceOf(traits) };
  });
}
