shared-game = 공유된 게임: { $points }점
shared-game-about = { $tile } 타일까지 만들었고, 모두 { $moves }수를 뒀어요.
watch-from-start = 처음부터 보기

said-move-number = { $number }번째 수.
said-graded-move = { $number }번째 수, { $grade }.
said-review-done = 복기 완료. 정확도는 100점 만점에 { $accuracy }점이에요.

opening-game = 게임 여는 중…
review-is-help = 아직 끝나지 않은 게임이라 복기도 도움으로 쳐요.
step-back = 이전 수
step-forward = 다음 수
play = 재생
pause = 일시 정지
moves-played = { $total }수 중 { $moves }수
move-slider = 수순
first-tile-at = { $number }번째 수에 첫 { $tile }
analyse-position = 배치 분석

moves-reviewed = 복기한 수
review-stopped = { $moves ->
    [0] 첫 수 전에 멈췄어요.
   *[other] { $moves }번째 수에서 멈췄어요.
}
start-again = 다시 시작
review-empty = 이 게임에는 아직 둔 수가 없어요.
accuracy-so-far = 현재까지
accuracy-meaning = 정확도는 내 수가 AI의 수에 얼마나 가까운지 나타내요. AI는 100점이에요.
accuracy-typical = { $tile } 타일까지 가는 가상 플레이어의 정확도는 약 { $accuracy }점이에요.
next-step-heading = 다음에 해 볼 것
turning-points = 승부처
best-moment = 최고의 수
best-moment-chance = 최고의 수: { $played } 이동으로 { $goal } 달성 확률을 { $chance }%로 지켰어요. 다른 수는 높아야 { $other }%였어요.
best-moment-plain = 최고의 수: { $played } 이동이 다른 어떤 수보다 훨씬 좋았어요.
chance-key = 이번 게임의 나처럼 두고, 보통 { $usual } 타일까지 가는 가상 플레이어 기준이에요.
chance-change = { $before }% → { $after }%
watch-both = 두 수 모두 보기
played-line = 내가 둔 수
better-line = 더 좋은 수를 뒀다면
tag-played = 둔 수
tag-better = 추천
review-details = 모든 평가와 운
move-number = { $number }번째 수
outlook = 형세
outlook-key = AI가 이어서 둘 때 기준으로, 높을수록 안전해요. 아래 숫자는 새로 만든 최대 타일이에요.
chart-described = 게임 전체의 흐름을 0(패배)부터 100까지로 나타내요.
chart-low = { $number }번째 수 부근에서 { $percent }까지 떨어졌어요.
previous-mistake = 이전 실수
next-mistake = 다음 실수
step-for-grades = 그래프를 드래그하거나 한 수씩 넘기면 각 수의 평가를 볼 수 있어요.
luck-heading = 실력과 운
luck-unkind = 불리해진 원인 중 { $percent }%는 내가 둔 수, { $other }%는 새 타일이 나온 위치였어요.
luck-very-kind = 새 타일이 잘 나와서, 내 수로 잃은 것보다 더 많이 얻었어요.
luck-kind = 새 타일이 잘 나와서, 내 수로 잃은 것의 { $percent }%를 되찾았어요.
lost-by-moves = 수 선택 손해
lost-by-luck = 운으로 본 손해
helped-by-luck = 운으로 본 이득
shared-from-position = 중간 배치에서 시작하며, 점수는 거기서부터 세요.
story-made = { $tile } 타일까지 만들었어요.
story-won = 이겼어요. { $tile } 타일까지 만들었어요.
story-best = 최고 기록이에요. { $tile } 타일까지 만들었어요.
story-reached = 이 게임은 { $tile } 타일까지 갔어요.
cause-corner = { $number }수에서 { $tile } 타일이 모서리를 벗어났고, 가장 큰 타일은 다시 모서리에 자리 잡지 못했어요.
cause-no-corner = { $number }수부터 { $tile } 타일이 모서리 밖에서 다른 타일의 길을 막았어요.
cause-row = { $number }수에서 { $tile } 타일이 { $top } 타일의 줄에서 벗어났고, 큰 줄은 끝내 복구되지 않았어요.
cause-buried = { $number }수에서 { $tile } 타일이 큰 타일 사이에 갇혔고, 그대로 남았어요.
cause-apart = { $number }수부터 { $tile } 타일 두 개가 떨어져 있어서 합칠 수 없었어요.
cause-crowded = { $number }수부터 판이 계속 붐볐고, 결국 둘 수가 없어졌어요.
cause-blunder = 게임을 끝낸 것은 뼈아픈 한 수, { $number }수였어요.
cause-luck = 마지막은 불운이었어요. 수보다 새 타일이 더 해로웠고, 특히 { $number }수에서 그랬어요.
cause-forced = 그 원인이 된 실수는 { $number }수예요.
find-better = { $number }수에서 더 좋은 수를 찾아볼까요?
escape = 위기 모면
corner-held = { $moves }수 내내 모서리를 지켰어요.
habit-slips = { $times ->
    [0] { $lesson }: 이번 게임에는 큰 실수가 없었어요.
   *[other] { $lesson }: 이번 게임에서 { $times }번 실수했어요.
}
chance-of = { $goal } 타일을 만들 확률
try-to-beat = 이 기록에 도전
