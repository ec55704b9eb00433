"""Sets: an examiner's saved choices, and the comparison of the candidates who sat one."""
