export const digitsOf = (phone: string): string => phone.replace(/\D/g, '')

/** Its last digits, which are the same with a country code or without. */
export const phoneKey = (phone: string): string => digitsOf(phone).slice(-8) || phone

/** Without blanks, and each number once however it is punctuated. */
export function distinctPhones(phones: readonly string[]): string[] {
  const byDigits = new Map<string, string>()
  for (const phone of phones) {
    const key = digitsOf(phone) || phone
    if (key !== '' && !byDigits.has(key)) byDigits.set(key, phone)
  }
  return [...byDigits.values()]
}
