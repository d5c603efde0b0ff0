import { useEffect, useState } from 'react'
import type { OwnerCall, OwnerInput, OwnerOutput } from '../../shared/protocol/owner'
import { callOwner, onOwnerEvent } from './owner'

/** A call's answer, kept fresh. Undefined until the first arrives. */
export function useOwnerQuery<Call extends OwnerCall>(
  name: Call,
  input: OwnerInput<Call>,
): OwnerOutput<Call> | undefined {
  const [answer, setAnswer] = useState<OwnerOutput<Call>>()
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
    const unsubscribe = onOwnerEvent((event) => {
      if (event === name) ask()
    })
    return () => {
      latest = -1
      unsubscribe()
    }
  }, [name, inputJson])

  return answer
}
