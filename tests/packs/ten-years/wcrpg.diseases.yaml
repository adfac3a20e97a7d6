with:
  pneumonia: [{}, {form: viral}]
  mental-disease: [{disease: flu, overwhelming: true}, {disease: phthisis}]
  inoculated: {against: pox}
