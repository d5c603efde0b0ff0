import { create } from 'zustand'
import type { AppDialog } from '../../shared/protocol/owner'

/** The owner's dialog that is open over whatever screen, since the desktop's menu can ask for one at any time. */
export const useAppDialog = create<AppDialog | null>(() => null)

export const showAppDialog = (dialog: AppDialog | null): void => useAppDialog.setState(dialog, true)
