lessons = 레슨
lesson-done = 완료
idea-corner = 최대 타일은 한동안 합칠 수 없으니 가장 방해되지 않는 곳에 둬야 해요. 구석 하나를 정하고 되도록 그쪽으로 미세요.
idea-row = 짝 없이 꽉 찬 줄은 움직이지 않아요. 최대 타일이 있는 줄을 채우면 안전한 방향이 둘에서 셋으로 늘어요.
idea-chain = 타일마다 한 단계 큰 타일이 옆에 있으면, 작은 것 하나만 합쳐도 줄줄이 이어져요. 작은 쪽부터 시작하세요.
idea-order = 이웃한 타일은 크기가 비슷해야 키워서 합칠 수 있어요. 큰 타일은 큰 순서대로 놓고, 외딴 작은 타일에는 빠져나갈 길을 열어 주세요.
idea-room = 빈칸이 있어야 살아남아요. 보드가 붐비면 가장 많이 합치는 수나, 여러 짝을 한꺼번에 만드는 수를 찾아보세요.
idea-trouble = 일이 꼬이면 천천히 하세요. 다음 타일이 나올 곳을 살피고, 먼저 공간을 만든 다음에 정리하세요.
goal-corner = { $tile } 타일을 구석에 놓으세요.
goal-full-row = { $tile } 타일이 있는 줄을 채우세요.
goal-side-by-side = { $smaller } 타일을 { $tile } 타일 옆에 놓으세요.
goal-free = 갇힌 작은 타일을 꺼내세요.
goal-room = 빈칸을 { $cells }개로 만드세요.
task-number = { $total }문제 중 { $number }번
lesson-limit = { $moves }수 안에 해 보세요.
lesson-limit-with-corner = { $moves }수 안에 해 보세요. { $tile } 타일은 구석에 그대로 두세요.
lesson-on-track = 좋아요. { $moves }수 남았어요.
lesson-left-corner = { $tile } 타일이 구석에서 빠져나왔어요.
lesson-out-of-reach = 그 수를 두면 남은 수로는 해낼 수 없어요.
task-done = 잘했어요!
lesson-finished = 잘했어요! 레슨을 모두 마쳤어요.
show-me = 시범 보기
take-back = 무르기
next = 다음
puzzles = 퍼즐
find-better-move = 더 좋은 수 찾기
puzzles-about = { $count ->
    [0] 새로운 배치와, 복습할 때가 된 내 실수가 나와요.
   *[other] 복습할 내 실수가 { $count }개 있어요.
}
puzzle-prompt = 최선의 수를 찾아보세요.
puzzle-new = 새로운 배치예요. 틀리면 내일 다시 나와요.
puzzle-from-play = { $count ->
    [0] 복기에서 가져온 배치예요.
    [1] 전에 틀렸던 문제예요.
   *[other] 전에 틀렸던 문제예요. 오늘 복습할 문제는 { $count }개예요.
}
puzzle-right = 정답!
puzzle-wrong = 그 수는 아니에요.
puzzle-fall = 보통 플레이어의 { $goal } 달성 확률이 { $before }%에서 { $after }%로 떨어져요.
puzzle-also-good = { $played } 이동도 { $best } 이동과 비슷하게 좋아요.
puzzle-tally = { $total }문제 중 { $count }개 정답

drills = 종반 훈련
drills-about = 고수용: 모든 수를 완벽한 플레이와 비교해 채점해요.
drill-two-rows = 두 줄
drill-nine-cells = 아홉 칸
drill-two-by-four = 2×4
new-position = 새 배치
drill-goal = 목표
drill-show = 확률 표시
drill-after = 둔 뒤에
drill-before = 두기 전에
drill-make = { $tile } 타일을 하나 더 만드세요.
drill-last-move = 직전 수: { $direction }, { $grade }.
drill-shifted = 큰 타일이 움직였어요.
drill-lost = 이제 { $tile } 타일을 만들 방법이 없어요.
drill-score = 점수
drill-run = 연속 최선
drill-longest-run = 최장 연속
drill-scoring = 점수는 완벽한 플레이의 성공 확률을 얼마나 지켰는지 나타내요. 실수는 내 퍼즐에 추가돼요.
said-drill-score = 점수: { $share }%.
chances-now = 방향별 성공률
chances-before = 직전 수의 성공 확률

learn = 배우기
help-rules = 화면을 밀거나 드래그하거나 방향키를 누르면 모든 타일이 움직여요. 같은 타일 두 개는 하나로 합쳐지고, 그 숫자만큼 점수를 얻어요. 그다음 새 타일이 나와요. 2048 타일을 만들면 이기고, 더 움직일 수 없을 때까지 계속할 수 있어요.
controls = 키와 게임패드
keys-move = 방향키, WASD, HJKL
keys-move-meaning = 이동
keys-undo-meaning = 무르기, 다시 실행
keys-look = Shift + 방향키
keys-look-meaning = 움직이지 않고 한 칸 읽기
keys-read-meaning = 보드 전체 읽기
help-layout = 문자는 QWERTY 자판 기준이고, 다른 자판에서도 같은 자리의 키를 써요.
help-pad = 게임패드에서는 십자 키나 스틱으로 움직여요. Start 버튼으로 메뉴를 열고, 숄더 버튼으로 화면의 버튼 사이를 이동해요.
help-credit = Gabriele Cirulli의 게임을 바탕으로 만들었어요. 모든 데이터는 이 기기에만 저장돼요.
drill-unlucky = 모든 수가 완벽했어요. 새 타일의 운이 나빴어요.
drill-corner-block = 모서리 블록
