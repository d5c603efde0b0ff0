import { strToU8, zipSync } from 'fflate'

const OFFICE = 'http://schemas.openxmlformats.org'
const MAIN = `xmlns="${OFFICE}/spreadsheetml/2006/main"`
const RELATIONS = `${OFFICE}/officeDocument/2006/relationships`

export const zipOf = (parts) =>
  Buffer.from(zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, strToU8(text)]))))

export function cellXml(address, value) {
  if (typeof value === 'number') return `<c r="${address}"><v>${value}</v></c>`
  return `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`
}

function rowXml(cells, index) {
  const xml = cells.map((value, at) => cellXml(`${String.fromCharCode(65 + at)}${index + 1}`, value))
  return `<row r="${index + 1}">${xml.join('')}</row>`
}

/** An .xlsx file. Each sheet is its rows of cells, or their XML. */
export function workbookOf(sheets) {
  const each = (write) => Object.entries(sheets).map(([name, rows], index) => write(index + 1, name, rows))
  const relations = (list) => `<Relationships xmlns="${OFFICE}/package/2006/relationships">${list}</Relationships>`
  const listed = each((id, name) => `<sheet name="${name}" sheetId="${id}" r:id="rId${id}"/>`).join('')
  const sheetXml = (rows) =>
    `<worksheet ${MAIN}><sheetData>${Array.isArray(rows) ? rows.map(rowXml).join('') : rows}</sheetData></worksheet>`
  return zipOf({
    '[Content_Types].xml': `<Types xmlns="${OFFICE}/package/2006/content-types"/>`,
    '_rels/.rels': relations(`<Relationship Id="rId1" Type="${RELATIONS}/officeDocument" Target="xl/workbook.xml"/>`),
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${listed}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relations(
      each(
        (id) => `<Relationship Id="rId${id}" Type="${RELATIONS}/worksheet" Target="worksheets/sheet${id}.xml"/>`,
      ).join(''),
    ),
    ...Object.fromEntries(each((id, _, rows) => [`xl/worksheets/sheet${id}.xml`, sheetXml(rows)])),
  })
}

/** The start of the container of older Office files, with the name of one of its streams. */
export const compoundFileOf = (stream) =>
  Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.alloc(504), Buffer.from(stream, 'utf16le')])
