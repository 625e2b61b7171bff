# yaml-language-server: $schema=../../schemas/workflow.schema.json
#
# Согласование договора контрагента: проверка, раунды правок и заключение.
# Это пример порядка работы. Проверку и правки должен выполнить или перепроверить юрист.
kind: workflow
id: contract-review
title: {ru: Согласование договора, en: Contract review}

x-text: &text {type: string, pattern: '\S'}

steps:
  - title: {ru: Проверка, en: Review}
    skill: risk-reviewer
    inputs: [contract]
    optionalInputs: [rounds]
    flag: R1
    labels: {findings: замечания, risk: риск}
    schema:
      required: [findings, risk]
      properties: {findings: *text, risk: {type: string, enum: [low, high]}}

  - title: {ru: Правки, en: Edits}
    skill: redliner
    inputs: [contract, findings]
    flag: R2
    labels: {edits: правки}
    schema:
      required: [edits]
      properties: {edits: *text}

  - title: {ru: Заключение, en: Memo}
    skill: memo-writer
    inputs: [findings, approvedBy]
    optionalInputs: [risk, rounds]
    flag: R3
    labels: {memo: заключение}
    schema:
      required: [memo]
      properties: {memo: *text}
    builtin: {use: template, template: review-memo}

keeps:
  - {id: contract}
  - {id: rounds, list: true}
  - {id: approvedBy}
  - {id: reason}

events:
  - id: submit
    title: {ru: Передать редакцию договора, en: Submit a draft of the contract}
    schema: {required: [contract], properties: {contract: *text}, additionalProperties: false}
  - id: approve
    title: {ru: Согласовать, en: Approve}
    schema: {required: [approver], properties: {approver: *text}, additionalProperties: false}
  - id: decline
    title: {ru: Отказаться от договора, en: Decline the contract}
    schema: {required: [reason], properties: {reason: *text}, additionalProperties: false}
  - id: result
  - id: resume

table:
  - id: found-nothing
    when: pending == "none"
    then: {step: 1, action: wait, say: submit}
  - id: resume
    when: event == "resume"
    then: {action: repeat}
  - id: low-risk
    when: event == "result" and step == 1 and data.risk == "low"
    then: {save: true, step: 3, action: confirm, say: approve}
  - id: high-risk
    when: event == "result" and step == 1
    then: {save: true, step: 2, action: delegate}
  - id: edits
    when: event == "result" and step == 2
    then: {save: true, keep: {rounds: data.edits}, step: 2, action: wait, say: negotiate}
  - id: memo
    when: event == "result" and step == 3
    then: {save: true, step: 3, action: done, say: approved}
  - id: busy-or-closed
    when: pending in ["delegate", "done"]
    then: {action: refuse}
  - id: submit
    when: event == "submit"
    then: {drop: 1, keep: {contract: data.contract}, step: 1, action: delegate}
  - id: approve
    when: event == "approve" and pending == "confirm"
    then: {keep: {approvedBy: data.approver}, step: 3, action: delegate}
  - id: decline
    when: event == "decline" and has.findings
    then: {keep: {reason: data.reason}, step: 2, action: done, say: declined}
  - id: not-now
    then: {action: refuse}

messages:
  - id: submit
    ru: Передайте текст договора.
    en: Submit the text of the contract.
  - id: negotiate
    ru: Отправьте правки контрагенту. Передайте его новую редакцию или откажитесь от договора.
    en: Send the edits to the other party. Submit their new draft, or decline the contract.
  - id: approve
    ru: Риск низкий. Согласуйте договор, передайте другую редакцию или откажитесь от него.
    en: The risk is low. Approve the contract, submit another draft, or decline it.
  - id: approved
    ru: Договор согласован. Приложите к нему заключение.
    en: The contract is approved. File the memo with it.
  - id: declined
    ru: "Сообщите контрагенту об отказе. Причина: {reason}"
    en: "Tell the other party that the contract is declined. The reason: {reason}"

activation:
  - event: submit
    phrases: [согласуй* договор*, согласовать договор*, отправ* договор на согласование, review contract]
