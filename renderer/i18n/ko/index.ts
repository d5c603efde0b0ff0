import { app } from './app'
import { hosting } from './hosting'
import { kit } from './kit'
import { party } from './party'
import { results } from './results'
import { solo } from './solo'

export const ko = { ...app, ...party, ...hosting, ...solo, ...results, kit }
