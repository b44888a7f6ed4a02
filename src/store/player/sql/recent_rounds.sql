WITH latest AS (
    SELECT seq, finished_ms, played FROM digest_rounds WHERE owner IN ($OWNERS) AND played > 0
    ORDER BY finished_ms DESC, seq DESC LIMIT ?1
), counted AS (
    SELECT seq, sum(played) OVER (ORDER BY finished_ms DESC, seq DESC) - played AS hands_since FROM latest
)
SELECT id, finished_ms, player, round FROM results
WHERE seq IN (SELECT seq FROM counted WHERE hands_since < ?1)
ORDER BY +finished_ms, seq
