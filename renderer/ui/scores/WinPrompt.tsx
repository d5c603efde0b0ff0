import { Flag, Infinity as Endless } from 'lucide-react'
import type { ReactElement } from 'react'
import { Button } from '../controls/Button'
import { Confetti } from '../art/Confetti'
import { useJustMounted } from '../controls/useJustChanged'
import './WinPrompt.css'

interface Way {
  name: string
  choose: () => void
}

/** Over a board whose game is won, and waits: on without end, or stop here. */
export function WinPrompt(props: { title: string; text: string; goOn: Way; retire: Way }): ReactElement {
  const { title, text, goOn, retire } = props
  const isNew = useJustMounted()
  return (
    <section className={`overlay win-prompt ${isNew ? 'untouchable' : ''}`}>
      <div className="card stack">
        <h2>{title}</h2>
        <p>{text}</p>
        <Button look="go" icon={Endless} autoFocus onClick={goOn.choose}>
          {goOn.name}
        </Button>
        <Button icon={Flag} onClick={retire.choose}>
          {retire.name}
        </Button>
      </div>
      <Confetti />
    </section>
  )
}
