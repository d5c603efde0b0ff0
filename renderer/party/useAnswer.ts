import { useEffect, useState } from 'react'
import type { Answers } from '../../shared/protocol/answers'
import type { Payloads } from '../../shared/protocol/messages'
import { useParty } from './context'

/** The host's answer to a question, asked again whenever `version` changes. The last one stays until the next has come. */
export function useAnswer<Event extends keyof Payloads>(
  event: Event,
  payload: Payloads[Event],
  version?: unknown,
): Partial<Answers> {
  const { link } = useParty()
  const [answer, setAnswer] = useState<Partial<Answers>>({})
  const json = JSON.stringify(payload)
  useEffect(() => {
    let isWanted = true
    void link.ask(event, JSON.parse(json)).then((reply) => isWanted && reply.ok && setAnswer(reply))
    return () => void (isWanted = false)
  }, [link, event, json, version])
  return answer
}
