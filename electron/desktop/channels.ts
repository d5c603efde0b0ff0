export const CALL_CHANNEL = 'owner:call'
export const CHANGED_CHANNEL = 'owner:changed'
