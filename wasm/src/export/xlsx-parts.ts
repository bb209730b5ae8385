/** The parts of a workbook around its one sheet (ECMA-376). */

const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const SPREADSHEET = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

export const XLSX_TYPE = `${SPREADSHEET}.sheet`;
export const SHEET_PATH = 'xl/worksheets/sheet1.xml';
export const SHEET_END = '</sheetData></worksheet>';
export const HEADER_STYLE = 1;
export const FIRST_NUMBER_STYLE = 2;

/** Lower numbers name the built-in formats. */
const FIRST_FORMAT_ID = 164;

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', '\r': '&#13;' };

/** What XML cannot hold is written _x0007_, so text that looks like that needs its underscore written so too. */
const UNSAFE = /[&<>"\ufffe\uffff]|(?![\t\n])\p{Cc}|_(?=x[\dA-Fa-f]{4}_)/gu;

export const xmlText = (text: string): string =>
  text.replace(UNSAFE, (mark) => ENTITIES[mark] ?? `_x${mark.charCodeAt(0).toString(16).padStart(4, '0')}_`);

/** The header row is frozen. `lengths` says how many characters each column should have room for. */
export function sheetStart(lengths: number[]): string {
  const pane = '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>';
  const columns = lengths.map((length, index) => {
    const width = Math.min(40, Math.max(12, length + 3));
    return `<col min="${index + 1}" max="${index + 1}" width="${width}" customWidth="1"/>`;
  });
  return (
    `${DECLARATION}<worksheet xmlns="${MAIN}"><sheetViews><sheetView workbookViewId="0">${pane}</sheetView>` +
    `</sheetViews><cols>${columns.join('')}</cols><sheetData>`
  );
}

function relationships(targets: Record<string, string>): string {
  const each = Object.entries(targets).map(
    ([type, target], index) => `<Relationship Id="rId${index + 1}" Type="${RELATIONS}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${each.join('')}</Relationships>`;
}

function styles(formats: string[]): string {
  const font = '<sz val="11"/><name val="Calibri"/>';
  const codes = formats.map(
    (format, index) => `<numFmt numFmtId="${FIRST_FORMAT_ID + index}" formatCode="${xmlText(format)}"/>`,
  );
  const uses = formats.map((_, index) => `<xf numFmtId="${FIRST_FORMAT_ID + index}" applyNumberFormat="1"/>`);
  return [
    `<styleSheet xmlns="${MAIN}">`,
    codes.length > 0 ? `<numFmts>${codes.join('')}</numFmts>` : '',
    `<fonts><font>${font}</font><font><b/>${font}</font></fonts>`,
    '<fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>',
    '<borders><border/></borders><cellStyleXfs><xf/></cellStyleXfs>',
    `<cellXfs><xf numFmtId="0"/><xf numFmtId="0" fontId="1" applyFont="1"/>${uses.join('')}</cellXfs>`,
    '<cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>',
  ].join('');
}

/** Every part but the sheet, by its path. */
export function otherParts(formats: string[]): [path: string, xml: string][] {
  const override = (path: string, type: string) =>
    `<Override PartName="/${path}" ContentType="${SPREADSHEET}.${type}+xml"/>`;
  return Object.entries({
    '[Content_Types].xml': [
      `<Types xmlns="${SCHEMAS}/package/2006/content-types">`,
      '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
      override('xl/workbook.xml', 'sheet.main'),
      override(SHEET_PATH, 'worksheet'),
      override('xl/styles.xml', 'styles'),
      '</Types>',
    ].join(''),
    '_rels/.rels': relationships({ officeDocument: 'xl/workbook.xml' }),
    'xl/_rels/workbook.xml.rels': relationships({ worksheet: 'worksheets/sheet1.xml', styles: 'styles.xml' }),
    'xl/workbook.xml':
      `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONS}"><bookViews><workbookView/></bookViews>` +
      '<sheets><sheet name="Table" sheetId="1" r:id="rId1"/></sheets></workbook>',
    'xl/styles.xml': styles(formats),
  }).map(([path, xml]) => [path, DECLARATION + xml]);
}
