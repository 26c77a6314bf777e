days = { $days }일

daily-game = 데일리 게임
daily-about = 오늘은 모두에게 같은 타일이 나와요. 첫 도전만 기록으로 인정돼요.
streak = 연속 일수
next-game-in = 다음 게임까지
daily-other-day = 오늘이 아니라 { $day }의 타일이에요.
daily-today = 오늘 게임 하기
day-played = { $day }, 플레이함
previous-month = 이전 달
next-month = 다음 달
daily-play = 오늘의 게임 하기
daily-resume = 오늘의 게임 이어 하기
share-result = 결과 공유
daily-shared =
    데일리 2048, { $day }
    { $squares }
daily-shared-streak = 🔥 { $days }일 연속
cause-date = 데일리 게임은 2026-12-25처럼 1970년 이후의 날짜로 지정해요.
play-from-start = 처음부터 하기
