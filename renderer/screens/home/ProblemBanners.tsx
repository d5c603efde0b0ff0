import { TriangleAlert, X } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { callOwner } from '../../platform/owner'
import { useOwnerQuery } from '../../platform/query'
import { Banner } from '../../ui/notices/Banner'
import { Button } from '../../ui/controls/Button'

/** One of each kind at a time: a full disk fails every file for the same reason. */
export function ProblemBanners(): ReactElement[] {
  const { t } = useTranslation()
  const problems = useOwnerQuery('problems.list', null) ?? []
  const firsts = problems.filter((problem) => problem === problems.find(({ kind }) => kind === problem.kind))
  return firsts.map((problem) => (
    <Banner key={problem.kind} icon={TriangleAlert} text={t(`problems.${problem.kind}`, problem)}>
      {problem.kind !== 'writeFailed' && (
        <Button look="bare" icon={X} label={t('close')} onClick={() => void callOwner('problems.dismiss', problem)} />
      )}
    </Banner>
  ))
}
