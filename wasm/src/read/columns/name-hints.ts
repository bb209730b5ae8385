/** What a column's name says about it. */

/** "CustomerID (new)" gives customer, id, new. */
export const wordsOf = (name: string): string[] =>
  name
    .slice(0, 200)
    .replace(/\bn[°º]/i, '№')
    .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=ID)(?=\p{Lu}\p{Ll})/gu, ' ')
    .toLowerCase()
    .match(/[\p{L}\p{M}]+|\d+|[#№]/gu) ?? [];

const anyOf = (words: string) => new RegExp(`^(?:${words.replaceAll(' ', '|')})$`);

const ID = anyOf(
  'id ids uid uuid guid pid sid identifier ident isbn issn ssn sku ean upc gtin iban fips geoid seqn mrn matrikel nim nik nis nisn npm 编号 学号 ' +
    'identifiant identificador identificativo matricule pesel codgeo siret',
);
const JOINED_ID =
  /^(?:cust(?:omer)?|user|client|patient|student|row|record|resp(?:ondent|onse)?|subj(?:ect)?|sample|case|order|product|item|emp(?:loyee)?|member|person|passenger|account|object|hh)(?:id|no|nr|num|number)$|^\p{L}{4,}nummer$/u;
const NUMBER = anyOf(
  'no nr num number nummer numero número nomor № # code kode kod código codigo codice номер код key ref',
);
const COUNTER = anyOf(
  'no nr number nummer numero número nomor № # index idx row rows rowname rownames rownum obs observation case record entry serial seq sno sn sl lp lfd code kode kod código codigo codice номер код key 序号 番号 번호',
);
const THING = anyOf(
  'respondent responden participant subject patient student customer client user person employee member sample specimen item object point account order invoice ticket ' +
    'transaction roll serial row record case s sl sr lfd reg registration öğrenci',
);
const NAME = anyOf(
  'name names nama nom nombre nome naam surname firstname lastname fullname username vorname nachname title имя фио название 姓名 名称 名前 이름',
);
const CONTACT =
  /^(?:e ?mail|(?:tele)?phone|tel|mobile|fax|url|website|address|zip|postcode|zipcode|postal code|post code|zip code|plz)(?: (?:no|number|address))?$/;
const PLACE = anyOf(
  'country state city town region province provinsi district county site station company school team player model',
);
const PROSE = anyOf(
  'comment comments note notes remark remarks feedback description text review message bemerkung kommentar keterangan catatan',
);
const MEASURE = anyOf(
  'x y z t v a b value values age year day days week month time hour hours step dose score rank count size level weight height length distance price amount quantity ' +
    'temp temperature depth width mass volume speed pressure duration minute minutes second seconds weeks months years ' +
    'income salary wage cost revenue sales experience rating total percent concentration altitude elevation angle frequency',
);
const DATE = anyOf(
  'date datum fecha tanggal dob birthday birthdate dt timestamp datetime born joined created updated modified hired registered signup enrolled admitted opened closed started ended expiry deadline when day',
);

const TRUTH = [
  'class',
  'classes',
  'species',
  'target',
  'label',
  'labels',
  'truth',
  'groundtruth',
  'classlabel',
  'klasse',
  'kelas',
  'clase',
  'classe',
  'variety',
  'cultivar',
  'cluster',
];
const BESIDE_TRUTH = anyOf('true ground actual known name names id type code variable var value');

/** Says "identifier" whatever the cells are like. */
export function namesIdentifier(name: string): boolean {
  const words = wordsOf(name);
  const isEnd = ID.test(words[0] ?? '') || ID.test(words.at(-1) ?? '');
  // "Time to ID" and "Visits per ID" measure something.
  const isMeasured = words.length > 2 && /^(?:to|per|of)$/.test(words.at(-2) ?? '');
  return (isEnd && words.length <= 4 && !isMeasured) || JOINED_ID.test(words.join('')) || CONTACT.test(words.join(' '));
}

/** Says "identifier" if no cell repeats. */
export function namesCounter(name: string): boolean {
  const words = wordsOf(name);
  if (words.length === 1) return COUNTER.test(words[0]) || THING.test(words[0]);
  return (
    /^unnamed(?: \d+)?$|^no urut$/.test(words.join(' ')) ||
    (words.length <= 3 && /^(?:kode|c[oó]digo|codice)$/.test(words[0] ?? '')) ||
    (words.length <= 3 &&
      words.at(-2) !== 'of' &&
      NUMBER.test(words.at(-1) ?? '') &&
      (THING.test(words.at(-2) ?? '') || /code|kode/.test(words.at(-1) ?? '')))
  );
}

/** Words that head a count of the rows as often as something measured. */
export const namesCounterOrMeasure = (name: string): boolean =>
  /^(?:index|number|no|s|sl|sr|point|order|record|entry)$/i.test(name);

/** Says "identifier" over long numbers, and measures something elsewhere. */
export const namesLongCode = (name: string): boolean => /^(?:matr[ií]cula|dni|cpf|nif|ags|siren)$/i.test(name);

/** Says "identifier" even where each has several rows. */
export const namesSubjects = (name: string): boolean =>
  /^(?:subject|subj|participant|respondent|patient)(?:[ _.]?(?:#|number|nr))?$/i.test(name);

export function namesName(name: string): boolean {
  const words = wordsOf(name);
  return words.length <= 4 && (NAME.test(words[0] ?? '') || NAME.test(words.at(-1) ?? ''));
}

/** Could head a column of row labels. */
export const namesRows = (name: string): boolean =>
  namesIdentifier(name) ||
  namesName(name) ||
  (!/\d/.test(name) && namesCounter(name)) ||
  PLACE.test(name.trim().toLowerCase());

export const namesProse = (name: string): boolean => wordsOf(name).some((word) => PROSE.test(word));
export const namesMeasure = (name: string): boolean =>
  /[[(].+[\])]$/.test(name) || wordsOf(name).some((word) => MEASURE.test(word));
export const namesDates = (name: string): boolean => wordsOf(name).some((word) => DATE.test(word));

/** How surely the name says "truth": 0 is surest, and undefined is not at all. */
export function truthRank(name: string): number | undefined {
  const words = wordsOf(name);
  const ranks = words.map((word) => TRUTH.indexOf(word)).filter((rank) => rank >= 0);
  const isPure = words.every((word) => TRUTH.includes(word) || BESIDE_TRUTH.test(word));
  return ranks.length > 0 && isPure ? Math.min(...ranks) : undefined;
}
