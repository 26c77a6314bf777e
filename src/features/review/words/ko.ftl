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
review-empty = 이 게임에는 아직 둔 수가 없어요.
accuracy-so-far = 현재까지
accuracy-meaning = 정확도는 내 수가 AI의 수에 얼마나 가까운지 나타내요. AI는 100점이에요.
next-step-heading = 다음에 해 볼 것
turning-points = 승부처
best-moment = 최고의 수
best-moment-plain = 최고의 수: { $played } 이동이 다른 어떤 수보다 훨씬 좋았어요.
chance-key = 이번 게임의 나처럼 두는 가상 플레이어 기준이에요.
chance-change = { $before }% → { $after }%
watch-both = 두 수 모두 보기
played-line = 내가 둔 수
better-line = 더 좋은 수를 뒀다면
tag-played = 둔 수
tag-better = 추천
move-number = { $number }번째 수
outlook = 형세
outlook-key = AI가 이어서 둘 때 기준으로, 높을수록 안전해요.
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
find-better = { $number }수에서 더 좋은 수를 찾아볼까요?
chance-of = { $goal } 타일을 만들 확률
try-to-beat = 이 기록에 도전
steepest-fall = 가장 크게 떨어진 { $number }수 무렵에는 뚜렷이 더 좋은 수가 없었어요.
lasted-corner = { $rest ->
    [0] 마지막 { $of }수 내내 최대 타일이 구석 밖에 있었어요.
   *[other] 마지막 { $of }수 중 { $moves }수 동안 최대 타일이 구석 밖에 있었어요.
}
lasted-row = { $rest ->
    [0] 마지막 { $of }수 내내 가장 큰 두 타일이 한 줄에 있지 않았어요.
   *[other] 마지막 { $of }수 중 { $moves }수 동안 가장 큰 두 타일이 한 줄에 있지 않았어요.
}
lasted-apart = { $rest ->
    [0] 마지막 { $of }수 내내 { $tile } 타일끼리 떨어져 있어서 합칠 수 없었어요.
   *[other] 마지막 { $of }수 중 { $moves }수 동안 { $tile } 타일끼리 떨어져 있어서 합칠 수 없었어요.
}
lasted-buried = { $rest ->
    [0] 마지막 { $of }수 내내 작은 타일이 큰 타일 사이에 갇혀 있었어요.
   *[other] 마지막 { $of }수 중 { $moves }수 동안 작은 타일이 큰 타일 사이에 갇혀 있었어요.
}
lasted-crowded = { $rest ->
    [0] 마지막 { $of }수 내내 보드가 거의 차 있었어요.
   *[other] 마지막 { $of }수 중 { $moves }수 동안 보드가 거의 차 있었어요.
}
story-began = 시작은 { $number }수의 { $played } 이동이었어요.
story-example = 예를 들어 { $number }수에서는 { $played } 이동 대신 이를 피하는 수가 있었어요.
story-preceded = 그 직전에 실수가 있었어요. { $number }수의 { $played } 이동이에요.
story-missed-corner = { $number }수에서는 { $played } 이동 대신 구석에 둘 수 있었어요.
story-cornered = { $tenths ->
    [0] 최대 타일이 구석에 있던 적이 거의 없어요.
   *[other] 최대 타일이 구석에 있던 것은 10수 중 { $tenths }수뿐이에요.
}
story-ended = { $moves ->
    [0] { $number }수의 { $played } 이동이 뼈아팠고, 거기서 게임이 끝났어요.
   *[other] { $number }수의 { $played } 이동이 뼈아팠고, { $moves }수 뒤에 게임이 끝났어요.
}
story-luck = 마지막은 불운이었어요. { $number }수 뒤에는 { $percent }% 확률로 게임이 더 이어질 수 있었어요.
story-unclear = { $number }수에서 끝난 이유는 알 수 없어요. 마지막 { $moves }수에는 실수가 없었어요.
accuracy = 정확도
story-better = { $best } 이동이면 피할 수 있었어요.
story-left-corner = { $number }수에서는 구석에 있었는데, { $played } 이동으로 빠져나왔어요.
