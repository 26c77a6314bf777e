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
habit-heading = 익혀 볼 습관 하나
next-step-heading = 다음에 해 볼 것
habit-cost = { $games ->
    [1] 이번 게임에서 이 때문에 { $times }번 손해를 봤어요.
   *[other] 최근 복기한 { $games }게임에서 이 때문에 { $times }번 손해를 봤어요.
}
habit-no-pattern = 아직 실수에 뚜렷한 패턴이 없어요. 몇 게임 더 복기해 보세요.
take-lesson = 레슨: { $lesson }
habit-none = 딱히 손해로 이어진 습관은 없어요. 지금처럼 하면 돼요.
turning-points = 승부처
no-turning-point = 승부를 가른 한 수는 없었어요. 기회가 조금씩 줄어들었어요.
best-moment = 최고의 수
best-moment-chance = 최고의 수: { $played } 이동으로 { $goal } 달성 확률을 { $chance }%로 지켰어요. 다른 수는 높아야 { $other }%였어요.
best-moment-plain = 최고의 수: { $played } 이동이 다른 어떤 수보다 훨씬 좋았어요.
chance-heading = 다음 큰 타일을 만들 확률
chance-key = 이번 게임의 나처럼 두고, 보통 { $usual } 타일까지 가는 가상 플레이어 기준이에요.
chance-change = { $before }% → { $after }%
watch-both = 두 수 모두 보기
played-line = 내가 둔 수
better-line = 더 좋은 수를 뒀다면
tag-played = 둔 수
tag-better = 추천
review-details = 모든 평가와 운
move-number = { $number }번째 수
no-clear-answer = 뚜렷한 정답이 없어서 퍼즐로는 만들지 않아요.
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
review-approximate = 이 평가는 대략적이에요. 이 보드에서는 AI가 어림짐작만 할 수 있어요.
review-rough = 고급 AI가 없어 이 복기는 대략적이에요.
shared-from-position = 중간 배치에서 시작하며, 점수는 거기서부터 세요.
