import { showApp } from './app/App'
import { GuestApp } from './app/GuestApp'
import { isOwner } from './platform/owner'

if (isOwner) void import('./owner')
else void showApp(<GuestApp />)
