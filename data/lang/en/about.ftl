about-rules = Use each card exactly once, in any order, with + − × ÷ and brackets, to make 24. A is 1, J is 11, Q is 12 and K is 13. Fractions may appear on the way:
about-keys = Tab moves between controls, Enter presses one, and Esc returns to the home screen.
about-licences = Free software, under the MIT or the Apache 2.0 licence. Difficulty is fitted to the solving times published by 4nums.com. The letters are from Nunito and Noto Sans CJK, under the SIL Open Font License.
