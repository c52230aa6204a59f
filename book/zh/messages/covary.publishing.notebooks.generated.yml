format: 1
entries:
  19d207eb13:
    english: |-
      You can also work these in a [notebook](../exercises/@{file}), and read [solutions that run](../solutions/@{file}).
    text: |-
      你也可以在[笔记本](../exercises/@{file})中做这些习题，或阅读[可运行的解答](../solutions/@{file})。
  988f06b363:
    english: |-
      Exercises
    text: |-
      习题
  a477b55478:
    english: |-
      # Worksheet: @{title}

      These are the exercises of [the chapter](../chapters/@{file}). Run the first code cell. Then, for each exercise, put your answer into `ex.check(...)` and run its cell. `ex.hint()` gives a hint, `ex.solution()` shows the working, and another `seed` gives other numbers.
    text: |-
      # 练习册：@{title}

      这里是[本章](../chapters/@{file})的习题。先运行第一个代码单元格，然后把每道题的答案填入 `ex.check(...)` 并运行。`ex.hint()` 给出提示，`ex.solution()` 显示解题过程，换一个 `seed` 就能换一组数字。
  5c757eb06b:
    english: |-
      # Solutions: @{title}

      Each exercise of [the chapter](../chapters/@{file}) is worked by hand, then confirmed by code that takes another route.
    text: |-
      # 解答：@{title}

      [本章](../chapters/@{file})的每道习题都先手算一遍，再用代码换一种方法验证。
  5941e72b3d:
    english: |-
      The figure is [with the exercise](../chapters/@{file}#@{cell}).
    text: |-
      图见[正文中的这道习题](../chapters/@{file}#@{cell})。
