input-no-solution = No solution | No solutions | There is no solution
