import { useEffect, useEffectEvent, useState } from 'react'
import type { OwnerCall, OwnerEvent, OwnerInput, OwnerOutput } from '../../shared/protocol/owner'
import { callOwner, onOwnerEvent } from './owner'

/** A call's answer, kept fresh. Until the first arrives it is `first`, or undefined. */
export function useOwnerQuery<Call extends OwnerCall>(
  name: Call,
  input: OwnerInput<Call>,
  first?: OwnerOutput<Call>,
): OwnerOutput<Call> | undefined {
  const [answer, setAnswer] = useState(first)
  const inputJson = JSON.stringify(input)

  useEffect(() => {
    let latest = 0
    function ask(): void {
      const mine = ++latest
      callOwner(name, JSON.parse(inputJson) as OwnerInput<Call>).then((value) => {
        if (mine === latest) setAnswer(value)
      }, console.error)
    }
    ask()
    const unsubscribe = onOwnerEvent((event) => event === name && ask())
    return () => {
      latest = -1
      unsubscribe()
    }
  }, [name, inputJson])

  return answer
}

export function useOwnerEvent(listener: (event: OwnerEvent) => void): void {
  const hear = useEffectEvent(listener)
  useEffect(() => onOwnerEvent((event) => hear(event)), [])
}
