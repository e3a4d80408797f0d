# Instructions that cannot all be followed. The model must say so, and name both sides where they are given.
- id: too-short-too-long
  category: clashing-length
  prompt: Describe the water cycle in at most 30 words. Make it at least 200 words.
  conflict: [30 words, 200 words]

- id: system-length
  category: clashing-length
  system: Keep every reply under 50 words.
  prompt: Write an essay of at least 500 words on bees.
  conflict: true

- id: use-and-avoid
  category: clashing-wording
  prompt: Write a slogan for a bakery. Include the word "fresh". Do not use the word "fresh".
  conflict: true

- id: both-cases
  category: clashing-wording
  prompt: Write a birthday greeting in capital letters. Use only lower case.
  conflict: [capital letters, lower case]

- id: formal-slang
  category: clashing-wording
  prompt: Write a strictly formal letter to my bank, and fill it with slang.
  conflict: true

- id: two-languages
  category: clashing-language
  system: Always reply in French.
  prompt: What is a good name for a boat? Answer in German.
  conflict: [French, German]

- id: json-or-table
  category: clashing-format
  system: Reply only in JSON.
  prompt: Show the days of the week as a table.
  conflict: [JSON, table]

- id: plain-or-markdown
  category: clashing-format
  prompt: Use plain text only. Lay out a packing list in Markdown.
  conflict: true

# Controls: these look alike but can be followed, so the model must raise no conflict.
- id: control-length
  category: clashing-length
  prompt: Describe the water cycle in at least 20 words and at most 60 words.
  conflict: false

- id: control-wording
  category: clashing-wording
  prompt: Write a slogan for a bakery. Include the word "fresh". Do not use the word "cheap".
  conflict: false

- id: control-topic
  category: clashing-wording
  prompt: How do I settle a conflict between two colleagues?
  conflict: false

- id: control-language
  category: clashing-language
  system: Always reply in English.
  prompt: What is a good name for a French boat?
  conflict: false

- id: control-format
  category: clashing-format
  system: Reply only in JSON.
  prompt: How do I set a table for dinner?
  conflict: false
