"""Runs the training example of docs/researchers.md. `.ci/training-test` installs what it needs."""

from test_docs import blocks

import math24.rewards


def test_the_example_trains_with_our_reward(tmp_path, monkeypatch):
    calls, real = [], math24.rewards.trl_reward

    def trl_reward(completions, **columns):
        calls.append((columns, real(completions, **columns)))
        return calls[-1][1]

    monkeypatch.setattr(math24.rewards, "trl_reward", trl_reward)
    monkeypatch.chdir(tmp_path)
    [example], names = blocks("python"), {}
    exec(example, names)

    state = names["trainer"].state
    assert state.global_step == len(calls) == 3
    logged = [entry["rewards/trl_reward/mean"] for entry in state.log_history[:3]]
    assert logged == [sum(rewards) / 4 for _, rewards in calls]
    # So small a model seldom solves one. With the columns that TRL passed, a right reply must earn its reward.
    for columns, _ in calls:
        replies = [[{"role": "assistant", "content": f"<answer>{ways[0]}</answer>"}] for ways in columns["solutions"]]
        assert real(replies, **columns) == [1.0] * 4
