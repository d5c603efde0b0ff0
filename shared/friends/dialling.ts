import { digitsOf } from './phones'

/** No calling code starts another, so the first digits tell its length. */
const CALLING_CODE = /^(?:[17]|2[07]|3[0-469]|4[013-9]|5[1-8]|6[0-6]|8[1246]|9[0-58]|\d{3})/
/** With no plus sign, fewer digits than this after a calling code would match by chance. */
const SURE_DIGITS = 6

/** A number, or the start of one. */
export interface Dialled {
  digits: string
  /** Empty unless it was written for dialling from abroad. */
  country: string
  /** What is left without the calling code, and without the zero that is dialled only at home. */
  national: string
}

function fromAbroad(digits: string): Dialled {
  const country = CALLING_CODE.exec(digits)?.[0] ?? ''
  return { digits, country, national: digits.slice(country.length).replace(/^0/, '') }
}

export function dialled(phone: string): Dialled {
  const plain = phone.normalize('NFKC')
  const digits = digitsOf(plain)
  if (/^[^\d+]*\+/.test(plain)) return fromAbroad(digits)
  if (/^00[1-9]/.test(digits)) return { ...fromAbroad(digits.slice(2)), digits }
  // A spreadsheet drops the plus sign, and no number at home is this long without a zero before it.
  if (/^[1-9]\d{10}/.test(digits)) return fromAbroad(digits)
  return { digits, country: '', national: digits.replace(/^0/, '') }
}

/** Tells whether a number holds what was typed, whichever of the two has a calling code. */
export function numberMatcher(typed: string): (phone: Dialled) => boolean {
  const query = dialled(typed)
  const isFromHome = query.country === '' && query.digits.startsWith('0')
  const abroad = query.country === '' ? fromAbroad(query.digits) : query
  const mayBeAbroad = !isFromHome && abroad.national.length >= (query.country === '' ? SURE_DIGITS : 1)
  return ({ digits, country, national }) =>
    digits.includes(query.digits) ||
    // North America dials no zero.
    (isFromHome && country !== '1' && query.national !== '' && national.startsWith(query.national)) ||
    (mayBeAbroad && (country === '' || country === abroad.country) && national.startsWith(abroad.national)) ||
    // It was stored without its area code.
    (country === '' && digits.length >= 7 && query.digits.endsWith(digits))
}
