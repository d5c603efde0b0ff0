import { workbookOf } from '../support/workbook'
import { test } from './support/arcade'
import { chooseFiles, fileIn } from './support/files'
import { Player } from './support/player'

test('contacts come in from CSV and Excel, and are found by a number as it is dialled at home', async ({
  openApp,
  newFolder,
}) => {
  const csv = fileIn(newFolder(), 'contacts.csv', 'First Name,Last Name,Phone 1 - Value\nPat,Doe,+82 10-4321-0000\n')
  const sheet = fileIn(
    newFolder(),
    'class.xlsx',
    workbookOf({
      Pupils: [
        ['이름', '전화번호'],
        ['전우치', '010-0000-0011'],
      ],
    }),
  )
  const owner = new Player((await openApp()).page, 'Host')
  await owner.press(owner.page.getByRole('tab', { name: 'Friends' }))
  await chooseFiles(owner, 'Import', csv, sheet)
  await owner.sees('2 friends added.')
  await owner.page.getByRole('searchbox').fill('010-4321')
  await owner.sees(/^1 friend$/)
  await owner.sees('Pat Doe')
})
