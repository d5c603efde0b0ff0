import { expect, it } from 'vitest'
import { inviteLink, parseInvite } from '../../../shared/protocol/invite'

it('reads back the link in a QR code', () => {
  expect(parseInvite(inviteLink('http://127.0.0.9:7421', '0042'))).toEqual({
    url: 'http://127.0.0.9:7421',
    code: '0042',
  })
})

it.each([
  ['127.0.0.9:7421', 'http://127.0.0.9:7421'],
  ['127.0.0.9', 'http://127.0.0.9:7420'],
  [' HTTP://127.0.0.9 : 7421/ ', 'http://127.0.0.9:7421'],
  ['１２７.０.０.９：７４２１', 'http://127.0.0.9:7421'],
  ['Family-PC.local', 'http://family-pc.local:7420'],
  ['[::1]:7421', 'http://[::1]:7421'],
])('takes %j as %s', (typed, url) => {
  expect(parseInvite(typed)).toEqual({ url, code: undefined })
})

it.each(['', '4821', '127.0.9', '127.0.0.256', '127.0.0.9:99999', '127,0,0,9', 'file:///etc', 'a@b', '파티'])(
  'takes %j for no address',
  (typed) => {
    expect(parseInvite(typed)).toBeNull()
  },
)
